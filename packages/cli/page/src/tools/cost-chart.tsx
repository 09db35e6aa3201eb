import type { ReactNode } from 'react';
import type { ToolView } from '../api.ts';
import { counted, percent } from '../format.ts';
import { kindOf } from './tool-details.tsx';

interface CostChartProps {
  tools: readonly ToolView[];
  chosen: ToolView;
  onChoose: (name: string) => void;
}

const MAX_LABELLED_BARS = 24;

export function CostChart({ tools, chosen, onChoose }: CostChartProps): ReactNode {
  const sorted = tools.toSorted((a, b) => b.tokens - a.tokens);
  const largest = sorted[0]?.tokens ?? 0;
  const total = sorted.reduce((sum, { tokens }) => sum + tokens, 0);
  const warned = tools.filter(({ warnings }) => warnings.length > 0).length;
  const summary = `${counted(tools.length, 'tool')}, ${counted(total, 'token')}`;
  const few = sorted.length <= MAX_LABELLED_BARS;

  return (
    <section className="card" aria-label="Token cost">
      <div className="row">
        <h2>{summary}</h2>
        <span className="muted facts">
          o200k · largest {largest} · {warned} with warnings
        </span>
        <span className="key read">read</span>
        <span className="key write">write</span>
      </div>
      <div className={few ? 'bars few' : 'bars'} role="img" aria-label={`${summary}, largest first`}>
        {sorted.map((tool) => (
          <div
            key={tool.name}
            className={tool === chosen ? 'chosen' : undefined}
            title={`${tool.name}: ${tool.tokens}`}
            onClick={() => onChoose(tool.name)}
          >
            {few && tool.tokens}
            <div
              className={kindOf(tool)}
              style={{ height: percent(tool.tokens, largest * (few ? 1.25 : 1)) }}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
