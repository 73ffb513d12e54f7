import { testCourse, testSolutionOn } from './course-tests.ts';

testCourse('permitted-notes');
testSolutionOn('permitted-notes', 'search', 'on a note that holds “meteor”', [145970, 547614]);
