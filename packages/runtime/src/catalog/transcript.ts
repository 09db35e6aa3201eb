import type { EventOrigin, RunEvent } from './events.ts';
import type { Repair } from './result.ts';

/** Every part of a `content` is text, so that a secret can be masked in all of them alike. */
export type TranscriptDetails =
  | { type: 'question'; content: { text: string } }
  | { type: 'answer'; stopReason: string; content: { text: string } }
  | {
      /** What was said in the model call whose `model-end` has this span. */
      type: 'model-text';
      spanId: string;
      /** The reply had a fixed form, as a guided choice has. */
      isChoice: boolean;
      /** The names of the tools that were offered, when they changed. */
      offered?: string[];
      /** `system` is there when it changed, and `prompt` when the model was last told something other than results. */
      content: { system?: string; prompt?: string; reply: string; calls: string[] };
    }
  | {
      /** What went into and came out of the call whose `tool-end` has this span. */
      type: 'tool-text';
      spanId: string;
      repairs: Repair[];
      /** `before` and `after` have one item for each repair, empty where there is no value. */
      content: { arguments: string; result: string; before: string[]; after: string[] };
    }
  | {
      /** A list that the executor read by itself: to find a name, or to count. */
      type: 'look-up';
      tool: string;
      rows: number;
      durationMs: number;
      content: { variables: string; firstRows: string[]; problem?: string };
    };

/** What was said in a run. These events go to the store alone, and only under `transcripts`. */
export type TranscriptEvent = TranscriptDetails &
  EventOrigin & {
    /** Equal for the turns of one conversation. */
    conversation: string;
  };

export type StoredEvent = RunEvent | TranscriptEvent;
