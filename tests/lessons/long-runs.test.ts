import { testCourse } from './course-tests.ts';

testCourse('long-runs');
