export const withRetries = <T>(request: () => Promise<T>): Promise<T> => request();
