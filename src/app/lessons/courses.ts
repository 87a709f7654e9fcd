import type { LessonPlace } from '../../link/index.ts';

export interface Course {
  readonly title: string;
  /** By id, in teaching order. */
  readonly lessons: readonly string[];
}

export const COURSES: readonly Course[] = [
  {
    title: 'Reading LLVM IR and MLIR',
    lessons: ['first-function', 'phis', 'getelementptr', 'invalid-types', 'tokens', 'pointers', 'mem2reg'],
  },
  { title: 'Lowering, pass by pass', lessons: ['scf-for', 'memref', 'pass-order', 'negi', 'float8'] },
  { title: 'Tensors and buffers', lessons: ['matmul', 'copies', 'views'] },
  { title: 'Analysis and optimization', lessons: ['ssa', 'constants', 'liveness', 'poison'] },
  { title: 'Making loops fast', lessons: ['interchange', 'tiling', 'fusion'] },
  { title: 'Building a dialect', lessons: ['own-dialect', 'own-rules', 'own-lowering'] },
];

/** Undefined for a lesson that is not built in. */
export function courseOf(id: LessonPlace['id']): Course | undefined {
  return COURSES.find(({ lessons }) => id !== undefined && lessons.includes(id));
}

/** The next of its course, or else the first of the next course. */
export function lessonAfter(id: LessonPlace['id']): string | undefined {
  const ids = COURSES.flatMap(({ lessons }) => lessons);
  return id !== undefined && ids.includes(id) ? ids.at(ids.indexOf(id) + 1) : undefined;
}

/** That of the open lesson. Without one, where the person would go on after the lesson that they solved last. */
export function courseAtHand(open: LessonPlace['id'], solved: ReadonlySet<string>): Course {
  const latest = courseOf([...solved].at(-1)) ?? COURSES[0];
  const onward = [...COURSES.slice(COURSES.indexOf(latest)), ...COURSES];
  return courseOf(open) ?? onward.find(({ lessons }) => lessons.some((id) => !solved.has(id))) ?? COURSES[0];
}
