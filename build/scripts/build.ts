import { buildApp } from '../build-app';
import { runScript } from '../system/run';

await runScript(buildApp);
