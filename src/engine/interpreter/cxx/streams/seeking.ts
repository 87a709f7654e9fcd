// Positions in a stream. Only a string stream has them: the console is like a pipe.
import type { Call, RuntimeFunction, RuntimeFunctions } from '../../runtime/call.ts';
import { pointer } from '../words.ts';
import { StringBuffer } from './buffers.ts';
import { Ios, STATE } from './ios.ts';

type Cursor = 'readAt' | 'writtenAt';

const NOWHERE = -1;

const iosOf = (call: Call): Ios => Ios.ofStream(call.machine, pointer(call, 0));

function seekable(call: Call): StringBuffer | undefined {
  const buffer = iosOf(call).get('state') & (STATE.fail | STATE.bad) ? undefined : iosOf(call).buffer(call);
  return buffer instanceof StringBuffer ? buffer : undefined;
}

/** A `std::streampos` is an offset and the state of a multibyte conversion. */
function telling(cursor: Cursor): RuntimeFunction {
  return (call) => {
    if (cursor === 'readAt' && iosOf(call).get('state') !== STATE.good) iosOf(call).addState(call, STATE.fail);
    return [seekable(call)?.[cursor] ?? NOWHERE, 0];
  };
}

function seeking(cursor: Cursor, isRelative: boolean): RuntimeFunction {
  return (call) => {
    const ios = iosOf(call);
    if (cursor === 'readAt') ios.clear(call, ios.get('state') & ~STATE.eof);
    const buffer = seekable(call);
    const origins = [0, buffer?.[cursor], buffer?.string.length];
    const target = Number(call.integer(1)) + (origins[isRelative ? call.size(2) : 0] ?? 0);
    if (!buffer || target < 0 || target > buffer.string.length) ios.addState(call, STATE.fail);
    else if (cursor === 'readAt') buffer.place(target, buffer.writtenAt);
    else buffer.place(buffer.readAt, target);
    return call.integer(0);
  };
}

export const SEEKING: RuntimeFunctions = {
  'std::istream::tellg': telling('readAt'),
  'std::istream::seekg': seeking('readAt', false),
  'std::istream::seekg(long, std::_Ios_Seekdir)': seeking('readAt', true),
  'std::ostream::tellp': telling('writtenAt'),
  'std::ostream::seekp': seeking('writtenAt', false),
  'std::ostream::seekp(long, std::_Ios_Seekdir)': seeking('writtenAt', true),
};
