import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target', 'fuzz/target', 'test-results', 'dist'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      // Users' text must stay text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ['*.js', 'crates/ninefold-web/{browser-tests,site/build}/**'],
    languageOptions: { globals: globals.node },
  },
];
