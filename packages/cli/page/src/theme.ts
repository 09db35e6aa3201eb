const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const theme = localStorage.getItem('theme');
  if (theme) dataset.theme = theme;
}

export function switchTheme(): void {
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  localStorage.setItem('theme', (dataset.theme = dark ? 'light' : 'dark'));
}
