import { useEffect, useState, type ReactNode } from 'react';
import { go, useAddress } from '../address.ts';
import type { Loaded, ParkedView } from '../api.ts';
import { moment } from '../format.ts';
import { Badge, Empty } from '../parts/notices.tsx';
import { Split } from '../parts/split.tsx';
import { outcomeOf, ParkedWrite } from './parked-write.tsx';

function WriteRow(parked: ParkedView): ReactNode {
  const { write, user, createdAt } = parked;
  return (
    <>
      <div className="row">
        <span className="name grow">{write.tool}</span>
        <Badge>{outcomeOf(parked)}</Badge>
      </div>
      <div className="clamp">{write.card.slice(1).join(' · ')}</div>
      <div className="muted">
        {user} · {moment(createdAt)}
      </div>
    </>
  );
}

interface InboxProps extends Pick<Loaded<unknown>, 'isCurrent' | 'reload'> {
  writes: readonly ParkedView[];
  user: string | undefined;
}

export function Inbox({ writes, isCurrent, reload, user }: InboxProps): ReactNode {
  const { write: id } = useAddress();
  const [decider, setDecider] = useState(user ?? '');
  const chosen = writes.find((write) => write.id === id);
  const firstId = writes[0]?.id;
  // Once the address names a write, one that arrives later cannot take its place.
  useEffect(() => {
    if (id === undefined && firstId !== undefined) go({ write: firstId });
  }, [id, firstId]);

  if (writes.length === 0 && id === undefined)
    return <Empty title="Nothing is waiting">A write that an approver parks for later shows here.</Empty>;
  return (
    <Split
      label="Parked writes"
      items={writes}
      chosenKey={id}
      keyOf={(write) => write.id}
      onChoose={(write) => go({ write: write.id })}
      row={WriteRow}
    >
      {chosen && (
        <ParkedWrite key={id} parked={chosen} decider={decider} onDecider={setDecider} reload={reload} />
      )}
      {!chosen && id !== undefined && isCurrent && (
        <Empty title="No such write">This store has no parked write with the id {id}.</Empty>
      )}
    </Split>
  );
}
