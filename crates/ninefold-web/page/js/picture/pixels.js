// A picture file as pixels. The browser decodes it, so any kind that it knows will do.

/** As the engine's own limit for a file. */
const MOST_PIXELS = 210e6;
/** It is shrunk to this, which keeps a call within the engine's 8 MB. */
const PIXELS_SENT = 2.6e6;

/**
 * @param {Blob} file
 * @returns {Promise<boolean>}
 */
export async function isPicture(file) {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  return file.type.startsWith('image/') || /^(\x89PNG|\xFF\xD8\xFF|RIFF.{4}WEBP)/s.test(head);
}

/**
 * @param {Blob} file
 * @returns {Promise<ImageData>}
 * @throws {Error} With the cause, if it is damaged or too large.
 */
export async function pixelsOf(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // Its size is known now, and it is decoded only when it is drawn.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () =>
        reject(new Error('it is damaged, or of a kind that this browser does not show'));
    });
    const { naturalWidth, naturalHeight } = image;
    if (naturalWidth * naturalHeight > MOST_PIXELS) {
      throw new Error(
        `it has ${naturalWidth}×${naturalHeight} pixels, and the limit is ${MOST_PIXELS / 1e6} million`,
      );
    }
    const scale = Math.min(Math.sqrt(PIXELS_SENT / (naturalWidth * naturalHeight)), 1);
    const [width, height] = [naturalWidth, naturalHeight].map((it) =>
      Math.max(Math.floor(it * scale), 1),
    );
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext('2d', { willReadFrequently: true })
    );
    Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} pixels
 */
export function paint(canvas, pixels) {
  [canvas.width, canvas.height] = [pixels.width, pixels.height];
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
}

/**
 * @param {ImageData} pixels
 * @returns {Uint8Array<ArrayBuffer>} Red, green and blue for each.
 */
export function toRgb({ data }) {
  const rgb = new Uint8Array((data.length / 4) * 3);
  for (let at = 0; at < rgb.length; at += 1) rgb[at] = data[at + Math.floor(at / 3)];
  return rgb;
}

/**
 * @param {string} base64 Red, green and blue for each pixel of a square.
 * @returns {ImageData}
 */
export function fromRgb(base64) {
  const rgb = atob(base64);
  const width = Math.sqrt(rgb.length / 3);
  const pixels = new ImageData(width, width);
  pixels.data.fill(255);
  for (let at = 0; at < rgb.length; at += 1)
    pixels.data[at + Math.floor(at / 3)] = rgb.charCodeAt(at);
  return pixels;
}
