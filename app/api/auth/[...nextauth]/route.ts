export { handleAuth as GET, handleAuth as POST } from "@/lib/team/next-auth";
