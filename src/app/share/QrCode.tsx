import { Maximize } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';

/** In bytes, of the largest code with the least error correction. */
const CAPACITY = 2953;

export default function QrCode({ url }: { url: string }): ReactNode {
  if (url.length > CAPACITY) {
    return <p>This link does not fit in a QR code, which holds {CAPACITY.toLocaleString()} characters.</p>;
  }
  const code = <QRCodeSVG className="qr-code" value={url} level="L" marginSize={4} title="The link as a QR code" />;
  return (
    <>
      {code}
      <Modal
        title="Scan to open"
        trigger={
          <Button icon={Maximize} variant="outlined">
            Show it to the room
          </Button>
        }
      >
        {code}
      </Modal>
    </>
  );
}
