// These come first, so that a component's own styles win over them.
import '@fontsource-variable/rubik';
import './styles/base.css';
import './styles/controls.css';

import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { start } from './app/start';

await start();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
