// For the other @movie-agent packages alone. Anything here may change in any release.
export { repairValues } from './arguments/repair-values.ts';
export { DATA_FOLDER, makeFolder } from './base/data-folder.ts';
export { hasCode, messageOf } from './base/errors.ts';
export { escapeLine, escapeText } from './base/escape.ts';
export { fingerprint } from './base/fingerprint.ts';
export { isRecord, parseJson, readJson, readRecord } from './base/json.ts';
export { memoize, memoizeByName } from './base/memoize.ts';
export { closestMatch, didYouMean, nearest } from './base/nearest.ts';
export { shorten } from './base/quote.ts';
export * from './base/secret-names.ts';
export { MASK, maskSecrets, maskText, textsIn } from './base/secrets.ts';
export { namesDate, recordWords, SAYS_DATE, splitWords, wordsOf } from './base/words.ts';
export { emptyUsage, type BudgetStore } from './call/budget.ts';
export { mapContent } from './call/transcript-secrets.ts';
export { conversationKeyOf } from './call/transcript.ts';
export { allowanceOf, ANALYZE_TOOL, BUILT_IN_TOOL_NAMES, SEARCH_TOOL } from './catalog/built-in-names.ts';
export type { ToolDefinition, ToolInput } from './catalog/catalog.ts';
export type { Decision, EventDetails } from './catalog/events.ts';
export { importModule } from './catalog/import-module.ts';
export * from './catalog/input-types.ts';
export {
  ERROR_TYPE_NAME,
  ERRORS_NAME,
  namesFailure,
  REMARK_NAME,
  RESULT_NAME,
  SUCCESS_NAME,
  USER_ERRORS_NAME,
  type PayloadFacts,
  type RefusalSigns,
} from './catalog/payloads.ts';
export { isRequired, namedType, resolveType, type ResolvedType } from './catalog/resolve-type.ts';
export { findRowFilters, variableIn, type FieldCall, type WrittenArguments } from './catalog/row-filters.ts';
export type { FieldKind, InnerList, ListFacts, Paging, RowFacts } from './catalog/rows.ts';
export type { StoredEvent, TranscriptEvent } from './catalog/transcript.ts';
export { resultMessage, resumePending } from './model/answer-calls.ts';
export { latestResults } from './model/history.ts';
export { CONTAINS } from './catalog/usefulness.ts';
export { QUESTION_WORDS, STOP_WORDS } from './model/search/english.ts';
export { embed, fuse, scaled, type Vectors } from './model/search/meaning.ts';
export { isOnlyInFreeText } from './model/seen-ids.ts';
export { namesId } from './references/id-inputs.ts';
export { windowMessages } from './model/window.ts';
export { NOT_WHOLE } from './rows/page-notes.ts';
export { inputAt } from './rows/page-inputs.ts';
export { boundedStore } from './store/memory-store.ts';
export type { AuditStore, ConversationStore, RunFilter } from './store/store.ts';
export { functionTool } from './tools/function-tool.ts';
export { needsApproval } from './tools/tool.ts';
export { buildView } from './view/input-schema.ts';
export { firstSentence, joinSentences, unitSentence } from './view/wording.ts';
export { isQuestion, type EntryStore, type LedgerEntry } from './writes/entry.ts';
export { scopeKeyOf, tenantOf, type Owner, type WriteScope } from './writes/history.ts';
export { allowsSelfApproval } from './writes/self-approval.ts';
export { Ledger } from './writes/ledger.ts';
export { readWording } from './catalog/card-wording.ts';
export type { Finder, RecordFacts, Reference } from './catalog/references.ts';
export { withoutToday } from './model/today.ts';
export { describeUndone } from './model/undone.ts';
export { needsGuiding } from './model/steps.ts';
export { LONGEST_TIMER_MS } from './transport/settings.ts';
export { withLease } from './writes/lease.ts';
export { leavesOf, placeOf } from './writes/card-values.ts';
