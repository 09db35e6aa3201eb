import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { restoreTheme } from './theme.ts';

restoreTheme();
createRoot(document.querySelector('#root') as HTMLElement).render(<App />);
