import './moved-project.ts';
import { callTool } from './registry.ts';

export default (args: object): string => callTool('write_file', args);
