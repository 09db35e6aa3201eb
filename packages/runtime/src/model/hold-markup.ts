import type { ModelTurn } from './hooks.ts';
import { CALL_MARKERS, mayBecomeCall } from './text-calls.ts';

export interface TextStream {
  write: (delta: string) => void;
  /** Shows the part of the reply's final content that was held back. */
  finish(content: string): void;
}

const MARKUP = [...CALL_MARKERS, '<|', '</think>'];
const THINKING_START = /^\s*(?:<think>|\[THINK\])/;
const THINKING_END = /<\/think>|\[\/THINK\]/;
/** A start that is still undecided at this length is held to the end, and never scanned again. */
const MAX_START_LENGTH = 200;
const MAX_MARKER_LENGTH = 16;

/** Where markup begins, or where the end of the text may be the first part of some. */
function markupAt(text: string): { index: number; isWhole: boolean } {
  const found = MARKUP.map((marker) => text.indexOf(marker)).filter((index) => index >= 0);
  if (found.length > 0) return { index: Math.min(...found), isWhole: true };
  let index = Math.max(0, text.length - MAX_MARKER_LENGTH);
  for (; index < text.length; index++) {
    const end = text.slice(index);
    if (/^(?:[<[]|to=)/.test(end) && MARKUP.some((marker) => marker.startsWith(end))) break;
  }
  return { index, isWhole: false };
}

/** Streams words at once, and holds back reasoning and whatever may be a call written as text. */
export function holdMarkup(
  turn: Pick<ModelTurn, 'tools'>,
  expectsCalls: boolean,
  onText: (delta: string) => void,
): TextStream {
  let phase: 'start' | 'thinking' | 'words' | 'held' = 'start';
  let hasThought = false;
  let pending = '';
  let shown = '';

  function skipThinking(): void {
    const end = THINKING_END.exec(pending);
    pending = pending.slice(end ? end.index + end[0].length : -MAX_MARKER_LENGTH);
    if (end) phase = 'start';
    hasThought = true;
  }

  function decideOnStart(): void {
    if (hasThought) pending = pending.trimStart();
    const mayBeMarkup = expectsCalls ? mayBecomeCall(pending, turn) : /^\s*(?:<|\[T|\[?$)/.test(pending);
    if (!mayBeMarkup && !(hasThought && pending.startsWith('<'))) phase = 'words';
    else if (pending.length > MAX_START_LENGTH) phase = 'held';
  }

  function showWords(): void {
    const { index, isWhole } = markupAt(pending);
    const words = pending.slice(0, index);
    pending = pending.slice(index);
    if (isWhole) phase = 'held';
    shown += words;
    if (words !== '') onText(words);
  }

  return {
    write(delta) {
      if (phase === 'held') return;
      pending += delta;
      if (phase === 'start' && THINKING_START.test(pending)) phase = 'thinking';
      if (phase === 'thinking') skipThinking();
      if (phase === 'start') decideOnStart();
      if (phase === 'words') showWords();
    },
    finish(content) {
      const [all, seen] = [content.trimStart(), shown.trimStart()];
      // Reasoning with no opening tag cannot be held back. The answer then follows it whole.
      const rest = seen !== '' && all.startsWith(seen.trimEnd()) ? all.slice(seen.length) : content;
      if (rest !== '') onText(rest);
    },
  };
}
