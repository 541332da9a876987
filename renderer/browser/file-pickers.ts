import type { Wanted } from '../../shared/calls/host-calls';
import type { PickedFile } from './storage/outside-files';

/** Shows the browser's file picker. It has no filter, as a phone greys out types that it does not know. */
export function pickFiles(wanted: Wanted): Promise<PickedFile[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    hidden: true,
    multiple: wanted === 'replays',
    webkitdirectory: wanted.includes('folder'),
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const files = Array.from(input.files ?? []);
      resolve(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
      input.remove();
    };
    // Safari tells nothing to an input that is not in the page.
    document.body.appendChild(input).click();
  });
}
