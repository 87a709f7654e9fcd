// Runs once, when Monaco arrives. A feature that extends the editors starts here.
import './features.ts';
import { loader } from '@monaco-editor/react';
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { startBands } from './bands.ts';
import { startBufferMarks } from './buffer-marks.ts';
import { startDiagnostics } from './diagnostics.ts';
import { startDocuments } from './documents.ts';
import { registerEditing } from './editing.ts';
import { registerFolding } from './folding.ts';
import { registerHover } from './hover.ts';
import { registerLanguages } from './languages.ts';
import { startLinking } from './linking.ts';
import { registerNavigation } from './navigation.ts';
import { startCompletingPastes } from './pasted-fragments.ts';
import { registerPdll } from './pdll.ts';
import { startPieces } from './pieces.ts';
import { followOpenedWork, followScrollKeys } from './scrolling.ts';
import { defineThemes } from './themes.ts';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };
loader.config({ monaco });
// Monaco measures a character once, perhaps before the font has come.
document.fonts.addEventListener('loadingdone', () => monaco.editor.remeasureFonts());

registerLanguages();
defineThemes();
startDocuments();
startDiagnostics();
registerFolding();
registerHover();
registerNavigation();
registerEditing();
registerPdll();
startLinking();
startBands();
startBufferMarks();
startPieces();
startCompletingPastes();
followScrollKeys();
followOpenedWork();
