import { testRecordedCases } from '../../testing/recorded/test-cases.ts';

testRecordedCases(import.meta.url);
