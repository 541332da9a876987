import { join } from 'node:path';
import { buildPages } from '../pages/build-pages';
import { writeSite } from '../pages/write-site';
import { PROJECT_ROOT } from '../project-root';
import { runScript, say } from '../system/run';

await runScript(async () => {
  await buildPages();
  for (const path of Object.values(writeSite(join(PROJECT_ROOT, 'dist')))) say(`Made ${path}`);
});
