import type { Language } from './request.ts';

/** Things that only one of the languages has. Broken text has them too, which a parser would not get past. */
const SIGNS: Readonly<Record<Language, RegExp>> = {
  llvm: /^(define |declare |target (datalayout|triple) |source_filename |attributes #\d|; ?ModuleID|@[^\s=]+ = |!\d+ = |%[^\s=]+ = type |ret \w|br (label|i1) |=>\s*$)/gm,
  mlir: /^(\/\/|module\b|func\b|\^\w|#\w+ = |return\b|(%[^=\n]+= )?("\w+\.[\w.]+"\(|[a-z]\w*\.[a-z][\w.]*(?![\w.:])))/gm,
};
const SAMPLE_LENGTH = 50_000;

/** Which language a text looks more like. Where nothing tells, `fallback`. */
export function detectLanguage(text: string, fallback: Language = 'llvm'): Language {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/^\s+/gm, '');
  const lead = (sample.match(SIGNS.llvm)?.length ?? 0) - (sample.match(SIGNS.mlir)?.length ?? 0);
  return lead === 0 ? fallback : lead > 0 ? 'llvm' : 'mlir';
}
