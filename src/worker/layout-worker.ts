// A worker of its own, because a large graph can take seconds and the engine must go on answering.
import { type LayoutRequest, layOut } from './layout.ts';

addEventListener('message', (event: MessageEvent<LayoutRequest>) => postMessage(layOut(event.data)));
