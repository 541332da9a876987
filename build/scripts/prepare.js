// Plain JavaScript, because a global install from git runs this before there are any build tools.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/tsx')) {
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
execSync('npm run --silent --global=false --prefix . build', { stdio: 'inherit' });
