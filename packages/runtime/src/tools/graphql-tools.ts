import type { Variables } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import type { Catalog, CatalogTool } from '../catalog/catalog.ts';
import type { Outcome } from '../catalog/result.ts';
import { judgeWrite } from '../results/judge-write.ts';
import type { Transport } from '../transport/transport.ts';
import type { Caller, Handler, Tool } from './tool.ts';

const NO_ENDPOINT: Outcome = { status: 'failed', problem: 'No endpoint is set, so nothing was sent.' };

/** A catalog's operations, as tools that are sent over `transport`. */
export function graphqlTools({ tools, types }: Catalog, transport: Transport | undefined): Tool[] {
  const sessionOf = memoize(({ headers }: Caller) => transport?.session(headers));
  const handlerOf = (operation: CatalogTool): Handler => ({
    preview: () => operation.document,
    execute(variables, { caller, conversation, signal }) {
      const sent =
        sessionOf(caller)?.send(operation, variables as Variables, signal, conversation) ??
        Promise.resolve(NO_ENDPOINT);
      return operation.kind === 'query' ? sent : sent.then((outcome) => asWrite(outcome, operation));
    },
  });
  return tools.map((operation) => ({ ...operation, types, handler: handlerOf(operation) }));
}

function asWrite(outcome: Outcome, operation: CatalogTool): Outcome {
  const { status, ...refusal } = judgeWrite(outcome.data, operation);
  return {
    ...outcome,
    ...(outcome.status === 'ok' && { status }),
    ...refusal,
    wroteNothing: outcome.status === 'failed',
  };
}
