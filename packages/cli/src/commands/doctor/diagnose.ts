import type { Catalog, OfferedTool } from '@movie-agent/runtime';
import { requireTools, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted } from '../../terminal/output.ts';
import { checkEndpoint } from './check-endpoint.ts';
import { checkModel, SAMPLE_QUESTION } from './check-model.ts';
import { failure, finding, type Finding } from './finding.ts';

interface CatalogCheck {
  result: Finding;
  catalog?: Catalog;
  /** The tools of a first model request. */
  offered: OfferedTool[];
}

/** Runs every check that can run, whatever the others find. It sends no write. */
export async function diagnose(settings: Settings): Promise<Finding[]> {
  const { result, catalog, offered } = await checkCatalog(settings);
  const [api, model] = await Promise.all([checkEndpoint(settings, catalog), checkModel(settings, offered)]);
  // main.ts has already refused an older one.
  return [finding('node', 'ok', process.versions.node), result, ...api, ...model];
}

async function checkCatalog(settings: Settings): Promise<CatalogCheck> {
  const { role } = settings;
  try {
    requireTools(settings);
    return await withExecutor(
      { ...settings, store: undefined, approve: undefined },
      async (executor, catalog) => {
        const run = executor.startRun({ role });
        const offered = await run.offerTools([{ role: 'user', content: SAMPLE_QUESTION }]);
        const whose = role === undefined ? 'a run with no role' : `the role ${role}`;
        const counts = `${counted(executor.tools.length, 'tool')}, ${run.tools.length} for ${whose}.`;
        const remedy =
          executor.roles.length > 0 ? `Pass --role ${executor.roles.join('|')}.` : 'Fill the allow-list.';
        const result =
          run.tools.length > 0
            ? finding('catalog', 'ok', counts)
            : finding('catalog', 'warn', `${counts} ${remedy}`);
        return { result, catalog, offered };
      },
    );
  } catch (error) {
    return { result: failure('catalog', error), offered: [] };
  }
}
