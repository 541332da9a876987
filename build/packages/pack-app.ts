import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Arch, build, Platform } from 'electron-builder';
import { PROJECT_ROOT } from '../project-root';
import type { Runtime } from '../runtime/runtime';

/** The built app joined with a runtime: a folder that runs wherever it is put. */
export interface PackedApp {
  readonly folder: string;
  /** The processor, as Node names it. */
  readonly arch: string;
}

/**
 * Has electron-builder pack out/ for this platform, and make `targets` of it in `output`.
 * With no targets named, it makes those of electron-builder.yml.
 */
export async function packApp(
  runtime: Runtime,
  output: string,
  targets: readonly string[],
): Promise<PackedApp> {
  let packed: PackedApp | undefined;
  await build({
    projectDir: PROJECT_ROOT,
    targets: Platform.current().createTarget([...targets]),
    publish: 'never',
    config: {
      electronDist: runtime.folder,
      electronVersion: runtime.version,
      directories: { output },
      afterPack: ({ appOutDir, arch, packager }) => {
        const resources = packager.getResourcesDir(appOutDir);
        // Electron's welcome screen, which electron-builder leaves in a runtime that it was given.
        rmSync(join(resources, 'default_app.asar'), { force: true });
        if (packager.platform === Platform.MAC) copyLicences(runtime, resources);
        packed = { folder: appOutDir, arch: Arch[arch] };
      },
    },
  });
  if (!packed) throw new Error('electron-builder packed nothing.');
  return packed;
}

// They lie beside Electron.app, and of a runtime that it was given electron-builder copies only that.
function copyLicences({ folder }: Runtime, resources: string): void {
  cpSync(join(folder, 'LICENSE'), join(resources, 'LICENSE.electron.txt'));
  cpSync(join(folder, 'LICENSES.chromium.html'), join(resources, 'LICENSES.chromium.html'));
}
