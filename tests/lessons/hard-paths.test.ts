import { testCourse } from './course-tests.ts';

testCourse('hard-paths');
