import { testCourse } from './course-tests.ts';

testCourse('loop-guards');
