import { testCourse } from './course-tests.ts';

testCourse('shell-gate');
