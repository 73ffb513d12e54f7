import { testCourse } from './course-tests.ts';

testCourse('write-file');
