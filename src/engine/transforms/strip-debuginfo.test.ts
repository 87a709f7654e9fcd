import { expect, test } from 'vitest';
import { UNKNOWN_LOCATION } from '../ir/attributes/locations.ts';
import { Pipeline } from '../passes/pipeline.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { STOCK, validModule } from '../testing/mlir.ts';

test('operations and block arguments lose their locations', () => {
  const source = validModule('func.func @f(%x: i32 loc("a.c":1:2)) {\n  return loc("a.c":3:4)\n}');
  const [step] = new Pipeline(STOCK.catalog, ['--strip-debuginfo']).steps();
  const body = step.run(source, new Diagnostics())!.module.regions[0].first!.first!.regions[0].first!;
  expect([body.arguments[0].loc, body.first!.loc]).toEqual([UNKNOWN_LOCATION, UNKNOWN_LOCATION]);
});
