import { Denied } from './denied.ts';
import { ApprovedFolders } from './folders.ts';

interface Input {
  approvals: Parameters<ApprovedFolders['approve']>[];
  /** Approved on a second instance. */
  elsewhere: Parameters<ApprovedFolders['approve']>[];
  requests: Parameters<ApprovedFolders['validate']>[];
}

export default function ({ approvals, elsewhere, requests }: Input) {
  const folders = new ApprovedFolders();
  for (const approval of approvals) folders.approve(...approval);
  if (elsewhere.length > 0) {
    const other = new ApprovedFolders();
    for (const approval of elsewhere) other.approve(...approval);
  }
  return requests.map((request) => {
    try {
      return { returned: folders.validate(...request) };
    } catch (error) {
      if (error instanceof TypeError || error instanceof ReferenceError) throw error;
      return { denied: error instanceof Denied, message: String((error as Error)?.message) };
    }
  });
}
