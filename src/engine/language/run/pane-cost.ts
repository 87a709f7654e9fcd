// What each line of a pane costs, and the order of its accesses.
import type { Conversion } from '../../driver/conversion.ts';
import { costOf, startCounted, type Cost } from '../../driver/count.ts';
import { Meter } from '../../interpreter/cost/meter.ts';
import { Recorder, type BufferPicture, type Recording } from '../../interpreter/cost/recorder.ts';
import { LineIndex } from '../../support/line-index.ts';
import type { PaneText } from '../parsed-text.ts';
import { programIn } from './programs.ts';
import { SlicedCount, type Problem } from './sliced-count.ts';
import { requestAt, type CheckedStage } from './stage-check.ts';
import type { CountedCall } from './stage-cost.ts';

export interface DrawnBuffer extends Omit<BufferPicture, 'createdAt'> {
  /** Of the operation that made it. Absent for an argument, and in a linked file. */
  readonly line: number | undefined;
  readonly isArgument: boolean;
}

export interface Profile extends Cost, Omit<Recording, 'buffers'> {
  readonly buffers: readonly DrawnBuffer[];
}

export class PaneCost {
  private readonly recorder = new Recorder();
  private readonly lines: Pick<LineIndex, 'position'>;
  private readonly count: SlicedCount;

  /** The pane shows that stage. Without one, it has the source, which runs as the conversion has completed it. */
  constructor(conversion: Conversion, pane: PaneText, stage: CheckedStage['stage'] | undefined, call: CountedCall) {
    const { environment, request: source } = conversion;
    const lines = new LineIndex(pane.text);
    const isSource = stage === undefined;
    this.lines = isSource
      ? { position: (start) => lines.position(conversion.originOf({ start, end: start + 1 }).start) }
      : lines;
    this.count = new SlicedCount((faults) => {
      const program = programIn(environment, isSource ? { ...pane, text: source.text } : pane, faults);
      const request = requestAt(conversion, stage ?? 0, call, faults);
      return (
        program &&
        request &&
        startCounted(environment, program, request, new Meter(call.cacheBytes, this.recorder), faults)
      );
    });
  }

  /** Works for about `milliseconds` at most. Nothing while it is still running. */
  advance(milliseconds: number): Profile | Problem | undefined {
    const run = this.count.advance(milliseconds);
    if (!run || 'problem' in run) return run;
    const recording = this.recorder.finish();
    const buffers = recording.buffers.map(({ createdAt, ...picture }) => ({
      ...picture,
      line: createdAt && createdAt.file === undefined ? this.lines.position(createdAt.start).line : undefined,
      isArgument: !createdAt,
    }));
    return { ...costOf(run, this.lines), ...recording, buffers };
  }
}
