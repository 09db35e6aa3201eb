import type { Message } from '@movie-agent/runtime';
import { escapeText } from '@movie-agent/runtime/internal';
import type { TaskResult } from '../run-task.ts';
import type { ArmSummary, Summary } from '../summary.ts';
import { overallCharts, tagCharts } from './charts.ts';
import { describeComparison, figureRows } from './figures.ts';
import { html, type Markup } from './markup.ts';
import { STYLE } from './style.ts';

/** One file with no script, which loads nothing. */
export function reportPage({ arms, comparisons }: Summary): string {
  const [heading = [], ...rows] = figureRows(arms);
  const tasks = arms[0]?.tasks ?? [];
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>movie-agent eval</title>
        ${STYLE}
      </head>
      <body>
        <h1>movie-agent eval</h1>
        <div class="figures">
          <table>
            <tr>
              ${heading.map((name) => html`<th scope="col">${name}</th>`)}
            </tr>
            ${rows.map(
              (row) =>
                html`<tr>
                  ${row.map((cell) => html`<td>${cell}</td>`)}
                </tr>`,
            )}
          </table>
        </div>
        ${comparisons.map((comparison) => html`<p>${describeComparison(comparison)}</p>`)}
        <div class="columns">${overallCharts(arms)}</div>
        <div class="columns">${tagCharts(arms)}</div>
        <h2>Transcripts</h2>
        ${tasks.map((task, index) => taskSection(task, index, arms))}
      </body>
    </html>`.text;
}

function taskSection({ id, messages }: TaskResult, index: number, arms: readonly ArmSummary[]): Markup {
  const results = arms.flatMap(({ name, tasks }) => (tasks[index] ? { name, result: tasks[index] } : []));
  return html`<details>
    <summary>
      ${results.map(({ result }) => mark(result))} ${id} <span>${messages[0]?.content ?? ''}</span>
    </summary>
    <div class="columns">${results.map(({ name, result }) => transcript(name, result))}</div>
  </details>`;
}

function mark({ passed }: TaskResult): Markup {
  return passed ? html`<b class="pass">pass</b> ` : html`<b class="fail">fail</b> `;
}

function transcript(name: string, result: TaskResult): Markup {
  return html`<section>
    <h3>${mark(result)}${name}</h3>
    <ul class="fail">
      ${result.failures.map((failure) => html`<li>${failure}</li>`)}
    </ul>
    ${result.messages.map(turn)}
  </section>`;
}

function turn(message: Message): Markup {
  const speaker = message.role === 'tool' ? `${message.name} (${message.status})` : message.role;
  const calls = (message.role === 'assistant' && message.toolCalls) || [];
  const lines = [message.content, ...calls.map((call) => `→ ${call.name} ${JSON.stringify(call.arguments)}`)];
  return html`<small>${speaker}</small>
    <pre>${escapeText(lines.filter(Boolean).join('\n'))}</pre>`;
}
