import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../ui/counted.ts';
import { useReview } from './use-review.ts';

/** For Share, so that a lesson does not reach its students with a fault that its author has overlooked. */
export default function LessonFaults({ markdown }: { markdown: string }): ReactNode {
  const review = useReview(markdown);
  if (review?.markdown !== markdown || review.faults.length === 0) return null;
  const [{ line, message }] = review.faults;
  return (
    <div className="share-footer" role="alert" data-warning>
      <TriangleAlert />
      <p>
        This lesson has {counted(review.faults.length, 'fault')}. Line {line}: {message}
      </p>
    </div>
  );
}
