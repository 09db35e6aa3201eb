import { useCallback, useEffect, useState } from 'react';
import type { Api } from '../../src/commands/inspect/protocol.ts';

export type * from '../../src/commands/inspect/protocol.ts';

type Input<Name extends keyof Api> = Parameters<Api[Name]>[0];
type Output<Name extends keyof Api> = Awaited<ReturnType<Api[Name]>>;

const REFRESH_MS = 3000;

/** The request may or may not have reached the server. */
export class CutOff extends Error {
  constructor(mayHaveWritten: boolean) {
    super(
      mayHaveWritten
        ? 'The connection was cut, and the write may have been sent. Find out before you make it again.'
        : 'The server does not answer. Is `movie-agent inspect` still running?',
    );
  }
}

export async function ask<Name extends keyof Api>(
  name: Name,
  input: Input<Name>,
  { writes = false } = {},
): Promise<Output<Name>> {
  const cutOff = (): never => {
    throw new CutOff(writes);
  };
  const response = await fetch(`/api/${name}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${new URLSearchParams(location.search).get('token')}` },
    body: JSON.stringify(input),
  }).catch(cutOff);
  const body = await response.text().catch(cutOff);
  if (!response.ok) throw new Error(body);
  return JSON.parse(body);
}

export interface Loaded<Data> {
  /** The last answer, which may be to an earlier input. */
  data?: Data;
  /** `data` answers the present input. */
  isCurrent: boolean;
  error?: string;
  reload: () => void;
}

/** Asks again when the input changes and, if it is `live`, a while after each answer. */
export function useAnswer<Name extends keyof Api>(
  name: Name,
  input: Input<Name>,
  live?: 'live',
): Loaded<Output<Name>> {
  const [state, setState] = useState<{ data?: Output<Name>; answered?: string; error?: string }>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((last) => last + 1), []);
  const inputText = JSON.stringify(input);

  useEffect(() => {
    let current = true;
    let timer: number | undefined;
    void ask(name, JSON.parse(inputText))
      .then(
        (data) => current && setState({ data, answered: inputText }),
        (error: Error) => current && setState((last) => ({ ...last, error: error.message })),
      )
      .then(() => (timer = current && live ? window.setTimeout(reload, REFRESH_MS) : undefined));
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [name, inputText, round, live, reload]);

  return { data: state.data, isCurrent: state.answered === inputText, error: state.error, reload };
}

/** Runs one action at a time, and keeps its error. */
export function useAction(): { busy: boolean; error?: string; act: (work: () => Promise<unknown>) => void } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const act = (work: () => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error: Error) => setState({ busy: false, error: error.message }),
    );
  };
  return { ...state, act };
}
