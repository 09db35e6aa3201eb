import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';

interface SplitProps<Item> {
  label: string;
  items: readonly Item[];
  chosenKey: string | undefined;
  keyOf: (item: Item) => string;
  onChoose: (item: Item) => void;
  row: (item: Item) => ReactNode;
  /** Above the list. A search box among them steers it too. */
  filters?: ReactNode;
  /** Below the list. */
  footer?: ReactNode;
  hidden?: boolean;
  children: ReactNode;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
/** In a search box, these two move the caret. */
const LIST_STEPS: Record<string, number> = { ...STEPS, End: Infinity, Home: -Infinity };

/** A list that is one tab stop, however long it is, beside a pane about the chosen item. */
export function Split<Item>(props: SplitProps<Item>): ReactNode {
  const { label, items, chosenKey, keyOf, onChoose, row, filters, footer, hidden, children } = props;
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const index = items.findIndex((item) => keyOf(item) === chosenKey);
  useEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [chosenKey]);

  const steer = (event: KeyboardEvent): void => {
    const isInList = event.target === list.current;
    if (!isInList && !(event.target instanceof HTMLInputElement)) return;
    const step = (isInList ? LIST_STEPS : STEPS)[event.key];
    const next = step && items[Math.max(0, Math.min(items.length - 1, index + step))];
    if (next) onChoose(next);
    else if (event.key === 'Enter')
      (pane.current?.querySelector<HTMLElement>('form textarea') ?? pane.current)?.focus();
    else return;
    event.preventDefault();
  };

  return (
    <div className="split" hidden={hidden}>
      <aside onKeyDown={steer}>
        {filters && <div className="filters">{filters}</div>}
        <ul
          ref={list}
          className="picker"
          role="listbox"
          aria-label={label}
          tabIndex={0}
          aria-activedescendant={index < 0 ? undefined : `${id}${index}`}
        >
          {items.map((item, at) => (
            <li
              key={keyOf(item)}
              id={`${id}${at}`}
              role="option"
              aria-selected={at === index}
              onClick={() => onChoose(item)}
            >
              {row(item)}
            </li>
          ))}
        </ul>
        {footer && <div className="footer muted">{footer}</div>}
      </aside>
      <div ref={pane} className="pane" tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}
