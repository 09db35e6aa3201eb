import type { ReactNode } from 'react';
import { linkTo, useAddress } from './address.ts';
import { useAnswer } from './api.ts';
import { Inbox } from './inbox/inbox.tsx';
import { isWaiting } from './inbox/parked-write.tsx';
import { Empty, Problem } from './parts/notices.tsx';
import { Runs } from './runs/runs.tsx';
import { switchTheme } from './theme.ts';
import { Tools } from './tools/tools.tsx';

const TABS = { tools: 'Tools', call: 'Call', runs: 'Runs', inbox: 'Inbox' };

export function App(): ReactNode {
  const address = useAddress();
  const tab = Object.hasOwn(TABS, address.tab) ? (address.tab as keyof typeof TABS) : 'tools';
  const { data: overview, error } = useAnswer('overview', {});
  const inbox = useAnswer('inbox', { id: address.write }, 'live');
  const { hasStore, writes = [] } = inbox.data ?? {};
  const waiting = writes.filter(isWaiting).length;
  const stored = tab === 'runs' || tab === 'inbox';

  return (
    <>
      <header>
        <h1>
          movie-agent <span className="muted">inspect</span>
        </h1>
        <nav aria-label="Sections">
          {Object.entries(TABS).map(([name, label]) => (
            <a
              key={name}
              href={linkTo({ tab: name, run: undefined, user: undefined, write: undefined })}
              aria-current={name === tab ? 'page' : undefined}
            >
              {label} {name === 'inbox' && waiting > 0 && <span className="count">{waiting}</span>}
            </a>
          ))}
        </nav>
        <span className="muted where">
          {overview?.endpoint ?? 'no endpoint'} · {overview?.user ? `as ${overview.user}` : 'no user'}
        </span>
        <button onClick={switchTheme}>Switch theme</button>
      </header>
      <div className="alerts">
        <Problem text={error ?? inbox.error} />
      </div>
      <main>
        {/* Kept mounted, so that typed arguments and a call under way outlast a look at another tab. */}
        {overview && <Tools overview={overview} mode={stored ? undefined : tab} />}
        {stored && hasStore === false && (
          <Empty title="There is no store">
            Runs and parked writes are kept in a store. Run{' '}
            <code>movie-agent ask --store .movie-agent/store.db</code> once, and this page picks it up. For a
            store elsewhere, pass the same <code>--store</code> to <code>inspect</code>.
          </Empty>
        )}
        {tab === 'runs' && overview && hasStore && <Runs overview={overview} />}
        {tab === 'inbox' && overview && hasStore && <Inbox {...inbox} writes={writes} user={overview.user} />}
      </main>
    </>
  );
}
