import { html } from './markup.ts';

export const STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --line: light-dark(#d9dde3, #363c46);
    --soft: light-dark(#f3f5f8, #1e232b);
    --dim: light-dark(#59626e, #a0a9b5);
    --bar: light-dark(#2f6fd0, #6ea4f5);
    --pass: light-dark(#17753a, #5fcf87);
    --fail: light-dark(#b92b27, #f58a85);
  }
  body {
    font:
      15px/1.5 system-ui,
      sans-serif;
    max-width: 70rem;
    margin: 2rem auto;
    padding: 0 1rem;
    background: light-dark(#fff, #14181e);
  }
  h2 {
    margin-top: 2.5rem;
  }
  h3,
  figcaption {
    font-size: 1em;
    font-weight: 600;
  }
  .figures {
    overflow-x: auto;
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3rem 1.5rem 0.3rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0 2rem;
  }
  figure {
    margin: 1rem 0;
  }
  .label {
    display: flex;
    justify-content: space-between;
    margin-top: 0.4rem;
    color: var(--dim);
    font-size: 0.9em;
  }
  svg {
    display: block;
    width: 100%;
    height: 14px;
    background: var(--soft);
  }
  rect {
    fill: var(--bar);
  }
  rect.baseline {
    fill: light-dark(#9aa3af, #6b7583);
  }
  line {
    stroke: currentColor;
    stroke-width: 2;
  }
  details {
    border-bottom: 1px solid var(--line);
    padding: 0.35rem 0;
  }
  summary {
    cursor: pointer;
  }
  summary span,
  small {
    color: var(--dim);
  }
  .pass {
    color: var(--pass);
  }
  .fail {
    color: var(--fail);
  }
  h3,
  p,
  summary,
  small,
  .label,
  figcaption,
  li {
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0 0 0.5rem;
    padding: 0.5rem;
    background: var(--soft);
    font-size: 0.85em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>`;
