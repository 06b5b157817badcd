// Which module has which call, as `Engine::call_in` has it.

const TEACHING = 'rate choices generate mistakes hint explain compare frame convert'.split(' ');

/**
 * @param {string} call
 * @param {string | ArrayBuffer} body
 * @returns {'basic' | 'teaching' | 'documents' | 'pictures'}
 */
export function partOf(call, body) {
  if (call === 'read' && typeof body !== 'string') return isPlainText(body) ? 'basic' : 'documents';
  if (call === 'scan') return 'pictures';
  if (call === 'print') return 'documents';
  return TEACHING.includes(call) ? 'teaching' : 'basic';
}

/**
 * @param {ArrayBuffer} file
 * @returns {boolean} Whether it is UTF-8 with no byte order mark, and neither XML nor a zip archive.
 */
function isPlainText(file) {
  return !/^(\uFEFF|PK|\s*<)|\uFFFD/.test(
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(file),
  );
}
