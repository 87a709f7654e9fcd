import './theme/theme.css';
import './ui/ui.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { startConverting } from './conversion/conversion.ts';
import { loadLargeDrafts, startAutosave } from './drafts/autosave.ts';
import { startHistory } from './drafts/history.ts';
import { embedInAddress, startEmbed } from './embed/embed.ts';
import { startOffline } from './offline/offline.ts';
import { startKeys } from './shortcuts/keys.ts';
import { store, useStore } from './store/store.ts';
import { startTheme } from './theme/theme.ts';

useStore.setState({ embed: embedInAddress() });
startTheme();
startAutosave();
await (store().embed ? startEmbed() : loadLargeDrafts().then(startHistory));
startConverting();
startKeys();
startOffline();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
