// Imported first, so that the learner's files load in a project that is not at /project.
import * as config from './config.ts';

Object.assign(config, { ROOT: '/home/moved' });
// An exported project starts in its own folder.
process.chdir('/home/moved');
