import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { isNode, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { checkTasks, type Path, type Project } from './check-tasks.ts';
import { taskSchema, type Task } from './task.ts';

const MAX_LISTED_PROBLEMS = 20;
const MAX_ALIAS_USES = 100_000;

/** Reads a task file and checks it against the tools, so that a mistake in it never passes for the model's. */
export async function loadTasks(file: string, project: Project): Promise<Task[]> {
  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new ConfigError(`Could not read the tasks: ${messageOf(cause)}. Check --tasks.`, { cause });
  });
  if (!isUtf8(bytes)) throw new ConfigError(`${file} is not UTF-8. Save it as UTF-8.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(new TextDecoder().decode(bytes), {
    lineCounter,
    prettyErrors: false,
    merge: true,
  });
  const placeOf = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line || 1}`;
  const [broken] = document.errors;
  if (broken) throw new ConfigError(`${placeOf(broken.pos[0])}: ${broken.message}`);
  const anchors = new Set<string | undefined>();
  visit(document, {
    Collection: (_, node) => void anchors.add(node.anchor),
    Alias(_, node) {
      if (anchors.has(node.source)) return;
      throw new ConfigError(
        `${placeOf(node.range?.[0])}: No anchor &${node.source} comes before this alias.`,
      );
    },
    // A long id must keep its digits, and a code such as 007 its zeros.
    Scalar(_, node) {
      anchors.add(node.anchor);
      if (!Number.isInteger(node.value)) return;
      if (!Number.isSafeInteger(node.value) || /^0\d+$/.test(node.source ?? '')) node.value = node.source;
    },
  });

  const tasks = z
    .array(taskSchema, { error: 'expected a list of tasks' })
    .min(1, 'expected at least one task');
  const parsed = tasks.safeParse(document.toJS({ maxAliasCount: MAX_ALIAS_USES }));
  const problems = parsed.success ? await checkTasks(parsed.data, project) : parsed.error.issues;
  if (parsed.success && problems.length === 0) return parsed.data;

  const offsetOf = (path: Path): number | undefined => {
    const node = document.getIn(path, true);
    return isNode(node) ? node.range?.[0] : path.length > 0 ? offsetOf(path.slice(0, -1)) : undefined;
  };
  const lines = problems.slice(0, MAX_LISTED_PROBLEMS).map(({ path, message }) => {
    const key = z.core.toDotPath(path.slice(1));
    return `${placeOf(offsetOf(path))}: ${key && `${key}: `}${message}`;
  });
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
  throw new ConfigError(['Fix the tasks:', ...lines].join('\n  '));
}
