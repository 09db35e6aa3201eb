import { memoize } from '../base/memoize.ts';
import type { CatalogTool } from '../catalog/catalog.ts';

/** How a request names its operation. `apq-register` is APQ's second request, with hash and text. */
export type RequestForm = 'text' | 'apq' | 'apq-register' | 'documentId';

const prefixesOf = memoize((_tool: CatalogTool): Partial<Record<RequestForm, string>> => ({}));

export function requestBody(tool: CatalogTool, form: RequestForm, variablesJson: string): string {
  const known = prefixesOf(tool);
  known[form] ??= `${JSON.stringify(operationFields(tool, form)).slice(0, -1)},"variables":`;
  return `${known[form]}${variablesJson}}`;
}

function operationFields({ document, hash, operationName }: CatalogTool, form: RequestForm): object {
  const extensions = { persistedQuery: { version: 1, sha256Hash: hash } };
  return {
    text: { query: document, operationName },
    apq: { operationName, extensions },
    'apq-register': { query: document, operationName, extensions },
    documentId: { documentId: `sha256:${hash}`, operationName },
  }[form];
}
