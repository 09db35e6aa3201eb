import { useState, type ReactNode } from 'react';
import { go, linkTo, useAddress } from '../address.ts';
import { useAnswer, type Overview, type ToolView } from '../api.ts';
import { CallForm } from '../call/call-form.tsx';
import { useCalls, writeState, type Calls } from '../call/use-calls.ts';
import { counted, percent } from '../format.ts';
import { Choice } from '../parts/choice.tsx';
import { Badge, Problem } from '../parts/notices.tsx';
import { Split } from '../parts/split.tsx';
import { CostChart } from './cost-chart.tsx';
import { matching } from './matching.ts';
import { kindOf, ToolDetails, ToolHeading } from './tool-details.tsx';

// Neither can be a role's name.
const EVERY_ROLE = '*';
const NO_ROLE = '';

function ToolRow({ tool, largest }: { tool: ToolView; largest: number }): ReactNode {
  return (
    <div className="tool-row">
      <span className="name">
        {/* A long name wraps between its words. */}
        {tool.name.split(/(?=[A-Z_])/).flatMap((word, index) => [word, <wbr key={index} />])}
      </span>
      <span className="flag" title={tool.warnings.join(' ')}>
        {tool.warnings.length > 0 && '!'}
      </span>
      <span className="meter">
        <span className={kindOf(tool)} style={{ width: percent(tool.tokens, largest) }} />
      </span>
      <span className="figure">{tool.tokens}</span>
    </div>
  );
}

/** How the writes of the tools that are not on show stand. */
function OtherWrites({ calls, shown }: { calls: Calls; shown: string | undefined }): ReactNode {
  const others = [...calls.byTool].filter(([tool, { asked }]) => asked && tool !== shown);
  return (
    others.length > 0 && (
      <div className="row" role="group" aria-label="Other writes">
        <span className="muted">Other writes</span>
        {others.map(([tool, state]) => (
          <span key={tool}>
            <a href={linkTo({ tab: 'call', tool })}>{tool}</a> <Badge>{writeState(state) ?? ''}</Badge>
          </span>
        ))}
      </div>
    )
  );
}

export function Tools({
  overview,
  mode,
}: {
  overview: Overview;
  mode: 'tools' | 'call' | undefined;
}): ReactNode {
  const address = useAddress();
  const roles = [EVERY_ROLE, NO_ROLE, ...overview.roles];
  const role = roles.find((each) => each === address.role) ?? overview.role ?? EVERY_ROLE;
  const dialect = overview.dialects.find((each) => each === address.dialect) ?? overview.dialect;
  const everyRole = role === EVERY_ROLE;
  const {
    data: all = [],
    error,
    isCurrent,
  } = useAnswer('tools', { role: role || undefined, everyRole, dialect });
  const [search, setSearch] = useState('');
  const calls = useCalls();
  const tools = matching(all, search);
  const chosen = all.find(({ name }) => name === address.tool) ?? tools[0];
  const largest = Math.max(...tools.map(({ tokens }) => tokens));
  const choose = (tool: string): void => go({ tool });
  const find = (text: string): void => {
    setSearch(text);
    const [best] = matching(all, text);
    if (best && text.trim()) choose(best.name);
  };

  return (
    <Split
      hidden={!mode}
      label="Tools"
      items={tools}
      chosenKey={chosen?.name}
      keyOf={({ name }) => name}
      onChoose={({ name }) => choose(name)}
      row={(tool) => <ToolRow tool={tool} largest={largest} />}
      filters={
        <>
          <Choice
            label="Role"
            value={role}
            options={[[EVERY_ROLE, 'every role'], [NO_ROLE, 'no role'], ...overview.roles]}
            onChange={(value) => go({ role: value })}
          />
          <Choice
            label="Dialect"
            value={dialect}
            options={overview.dialects}
            onChange={(value) => go({ dialect: value })}
          />
          <input
            type="search"
            aria-label="Search tools"
            placeholder="Search tools"
            value={search}
            onChange={(event) => find(event.target.value)}
          />
        </>
      }
      footer={
        isCurrent && tools.length === 0 && `No tool matches, of ${counted(all.length, 'tool')} in this role.`
      }
    >
      <Problem text={error} />
      {chosen && mode === 'tools' && (
        <>
          <CostChart tools={all} chosen={chosen} onChoose={choose} />
          <ToolHeading tool={chosen} />
          <ToolDetails tool={chosen} />
        </>
      )}
      {chosen && mode === 'call' && (
        <>
          <OtherWrites calls={calls} shown={chosen.name} />
          <ToolHeading tool={chosen} />
          <CallForm
            key={chosen.name}
            tool={chosen}
            role={everyRole ? chosen.roles?.[0] : role || undefined}
            dialect={dialect}
            calls={calls}
          />
        </>
      )}
    </Split>
  );
}
