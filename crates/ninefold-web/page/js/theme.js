// Light or dark. It follows the system until the user chooses otherwise.

import { onClick } from './dom.js';
import { remember, settings } from './storage/settings.js';

export function offerThemes() {
  const apply = () => document.documentElement.setAttribute('data-theme', settings.theme);
  onClick({
    theme: () => {
      const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
      const other = (settings.theme || system) === 'dark' ? 'light' : 'dark';
      remember({ theme: other === system ? '' : other });
      apply();
    },
  });
  apply();
}
