export { AccountPage as default } from "@/components/console/account/account-page";
