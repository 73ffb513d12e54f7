import { testCourse } from './course-tests.ts';

testCourse('hostile-text');
