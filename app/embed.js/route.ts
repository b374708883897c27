import { serveLoader } from "@/lib/widget/serve-loader";

export const dynamic = "force-dynamic";

// Not an API route: any page may load the script, and is then told by the widget if its origin is refused.
export const GET = serveLoader;
