import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language, Measures, Placement, TypeReport } from '../../worker/protocol.ts';
import { LANGUAGE_NAMES } from '../store/selectors.ts';
import { counted } from '../ui/counted.ts';
import { ByteMapView } from './ByteMapView.tsx';
import { FloatExplorer } from './FloatExplorer.tsx';
import { TypeTree } from './TypeTree.tsx';

interface ReportProps {
  report: TypeReport;
  /** Of the text whose uses were counted. */
  language: Language;
  onChoose: (type: string) => void;
}

/** A struct of structs can spell out to megabytes. */
const LONGEST_SPELLING = 2000;

export function Report({ report, language, onChoose }: ReportProps): ReactNode {
  const { llvm, llvmNote, mlir, measures, uses, tree, byteMap, float, placements } = report;
  const hasValues = float !== undefined && float.values.length > 0;
  return (
    <>
      <div className="type-summary">
        <dl className="type-spellings">
          <dt>LLVM IR</dt>
          <dd>
            {llvm && <Spelling text={llvm} />} {llvmNote && <span className="item-detail">{llvmNote}</span>}
          </dd>
          <dt>MLIR</dt>
          <dd>
            <Spelling text={mlir} />
          </dd>
        </dl>
        <dl className="type-facts">
          {report.guessed.length > 0 ? <Fact name="Size">unknown</Fact> : <Size measures={measures} />}
          {float && (
            <Fact name="Exponent, mantissa" detail={`bias ${float.bias}`}>
              {float.exponentBits} + {float.mantissaBits} bits
            </Fact>
          )}
          <Fact
            name={`Its one instance in the ${LANGUAGE_NAMES[language]}`}
            detail={`the type of ${counted(uses.values, 'value')}`}
          >
            written {counted(uses.written, 'time')}
          </Fact>
        </dl>
      </div>
      <div className="type-sections">
        {hasValues && <FloatExplorer key={mlir} float={float} />}
        {tree.length > 1 && <TypeTree rows={tree} onChoose={onChoose} />}
        {byteMap && !hasValues && <ByteMapView map={byteMap} />}
        <Placements placements={placements} />
      </div>
    </>
  );
}

function Spelling({ text }: { text: string }): ReactNode {
  return <code>{text.length > LONGEST_SPELLING ? `${text.slice(0, LONGEST_SPELLING)}…` : text}</code>;
}

function Size({ measures }: { measures: Measures | undefined }): ReactNode {
  if (!measures) return <Fact name="Size">none</Fact>;
  const { size, bits, alignment, preferredAlignment, isScalable } = measures;
  return (
    <>
      <Fact name="Size" detail={bits !== size * 8n && `${counted(bits, 'bit')} used`}>
        {isScalable && 'vscale × '}
        {counted(size, 'byte')}
      </Fact>
      <Fact name="Alignment" detail={preferredAlignment !== alignment && `prefers ${preferredAlignment}`}>
        {counted(alignment, 'byte')}
      </Fact>
    </>
  );
}

function Fact({ name, detail, children }: { name: string; detail?: string | false; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {children}
        {detail && <span className="item-detail">, {detail}</span>}
      </dd>
    </div>
  );
}

function Placements({ placements }: { placements: readonly Placement[] }): ReactNode {
  const allowed = placements.filter(({ objection }) => objection === undefined);
  const refused = placements.filter(({ objection }) => objection !== undefined);
  return (
    <section className="type-placements">
      <h3>Where it may be used</h3>
      <ul className="allowed" aria-label="Allowed">
        {allowed.map(({ place }) => (
          <li key={place}>
            <Check /> {place}
          </li>
        ))}
      </ul>
      <ul className="refused" aria-label="Not allowed">
        {refused.map(({ place, objection }) => (
          <li key={place}>
            <X />
            <p>
              {place}
              <span className="item-detail">: {objection}</span>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
