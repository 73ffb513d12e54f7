import { testCourse } from './course-tests.ts';

testCourse('permitted-notes');
