import { Check, ChevronLeft, ChevronRight, ChevronsUpDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { PastedPiece } from '../../worker/protocol.ts';
import { useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { choosePiece } from './choose-piece.ts';

/** A log can hold thousands. The menu has those around the chosen one. */
const MOST_LISTED = 300;

/** Chooses the module to work on, where the source holds several. */
export function PiecePicker(): ReactNode {
  const pieces = useStore((state) => state.result?.pieces);
  const wanted = useStore((state) => state.workspace.piece);
  if (!pieces || pieces.length < 2) return null;
  const chosen = Math.min(wanted, pieces.length - 1);
  const first = Math.max(0, chosen - MOST_LISTED / 2);

  return (
    <div className="piece-picker" role="group" aria-label="Modules in the source">
      <Menu
        align="start"
        className="piece-menu"
        trigger={
          <Button icon={ChevronsUpDown}>
            Module {chosen + 1} of {pieces.length}
          </Button>
        }
      >
        <DropdownMenu.RadioGroup value={String(chosen)}>
          {pieces.slice(first, first + MOST_LISTED).map((piece, offset) => (
            <PieceItem
              key={first + offset}
              piece={piece}
              index={first + offset}
              chosen={chosen}
              onSelect={choosePiece}
            />
          ))}
        </DropdownMenu.RadioGroup>
      </Menu>
      <span className="pane-origin">{pieces[chosen].title}</span>
      <IconButton
        icon={ChevronLeft}
        label="Previous module"
        disabled={chosen === 0}
        onClick={() => choosePiece(chosen - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label="Next module"
        disabled={chosen === pieces.length - 1}
        onClick={() => choosePiece(chosen + 1)}
      />
    </div>
  );
}

interface PieceItemProps {
  piece: PastedPiece;
  index: number;
  chosen: number;
  onSelect: (index: number) => void;
}

function PieceItem({ piece, index, chosen, onSelect }: PieceItemProps): ReactNode {
  return (
    <DropdownMenu.RadioItem className="menu-item" value={String(index)} onSelect={() => onSelect(index)}>
      <Check visibility={index === chosen ? undefined : 'hidden'} />
      <span className="item-title">{piece.title || `Module ${index + 1}`}</span>
      <span className="item-detail">line {piece.firstLine}</span>
    </DropdownMenu.RadioItem>
  );
}
